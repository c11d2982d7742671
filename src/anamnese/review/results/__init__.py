"""What the answers show: agreement, ratings and editing effort."""
