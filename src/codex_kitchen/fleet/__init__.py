"""Many pipelines at once, on this machine or on Temporal."""
