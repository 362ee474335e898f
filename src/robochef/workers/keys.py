"""Names and lifetimes in Redis. `queue.lua` describes the queue's own keys."""

# Profiles and cookbooks: the records that a backup holds.
LASTING = "robochef:keep:"

QUEUE = "robochef:queue:"
RESULTS = QUEUE + "results"
REPLY = QUEUE + "reply:"
BELL = QUEUE + "bell"
FORMAT = QUEUE + "format"
BOT = QUEUE + "bot"
RQ_QUEUE = "robochef"

# Raise this when a worker could misread a job of the previous format, or a bot its result.
JOB_FORMAT = 1

# How long a finished result waits for its reader, and how long the id of a delivered one is remembered.
RESULT_SECONDS = 7 * 24 * 3600
DELIVERED_SECONDS = 15 * 60

# A worker or bot reports at this interval, and counts as gone after missing three reports.
REPORT_SECONDS = 4
PRESENCE_SECONDS = 3 * REPORT_SECONDS
