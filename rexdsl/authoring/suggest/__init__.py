"""Growing a spec from unlabelled pages."""
