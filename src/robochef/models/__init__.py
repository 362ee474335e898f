"""The trained models, the pipeline that joins them, and their training and evaluation."""
