"""The user's words and folders become a plan. docs/plan.md has the rules."""
