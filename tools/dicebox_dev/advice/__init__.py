"""What makes and measures the box's advice: solvers, self-play and reference players."""
