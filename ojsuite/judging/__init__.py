"""The graders, which judge one solution on one problem, and the scores."""
