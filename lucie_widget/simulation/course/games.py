"""Each game's rules of thumb, by its name."""

from ...model.variants import REGISTRY

COURSES = {name: it.rules_of_thumb for name, it in REGISTRY.items() if it.rules_of_thumb}
