"""Prometheus metrics. No label names a chat or a person."""

from prometheus_client import Counter, Histogram

UPDATES = Counter("vri_atter_updates", "Updates from Telegram", ["outcome"])
COMMIT_SECONDS = Histogram("vri_atter_commit_seconds", "From receiving an update to its commit")
API_CALLS = Counter("vri_atter_api_calls", "Bot API calls", ["method", "status"])
STORE_RETRIES = Counter("vri_atter_store_retries", "Transactions tried again", ["reason"])
TABLE_ERRORS = Counter("vri_atter_table_errors", "Tables that could not be painted", ["reason"])
