"""What a terminal shows of pipelines and fleets."""
