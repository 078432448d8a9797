"""Marking a class's work against the teacher's study."""
