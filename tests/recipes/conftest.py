from tests.recipes.support import project  # noqa: F401
