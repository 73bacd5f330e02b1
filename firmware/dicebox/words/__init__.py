"""Everything that the box says, as (English, French) pairs."""
