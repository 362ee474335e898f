"""The queue, its workers, the result stream and the supervisor."""
