"""Reading plain words: text to words, words to a wish, and a wish to a request."""
