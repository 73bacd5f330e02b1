"""Drawing, and the parts that screens are made of."""
