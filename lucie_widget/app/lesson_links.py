"""The way from a theme to the place in the course that teaches it."""

from __future__ import annotations

from ..course import lessons
from ..training.history.themes import TOPICS, lesson_for, topic_name
from .protocol.trainer import LessonLink


def lesson_link(theme: str, variant: str) -> LessonLink:
    topic = TOPICS[name := topic_name("hold-back" if theme == "redeal" else theme)]
    title, *sections = lessons.headings(file := lesson_for(name, variant))
    section = topic.section if topic.section in sections else sections[0]
    return {
        "topic": topic.title,
        "idea": topic.idea,
        "file": file,
        "title": title,
        "section": section,
    }
