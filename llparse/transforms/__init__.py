"""Changes that go beyond one object: new code, and jobs on whole modules."""
