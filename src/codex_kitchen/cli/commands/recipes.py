"""`codex-kitchen recipes`: list, show, validate and draw recipes."""

import os
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated
lazy from importlib.resources import files

import typer

from codex_kitchen.cli.common import JsonOption, RecipeArgument, columns, print_json
lazy from codex_contracts.ingredients import REGISTRY
lazy from codex_kitchen.config.project import find_project
lazy from codex_kitchen.config.settings import load_settings
lazy from codex_kitchen.documents.findings import has_errors
lazy from codex_kitchen.recipes.graph import edges, edges_from, mermaid
lazy from codex_kitchen.recipes.ingredients.authority import merge, server_values
lazy from codex_kitchen.recipes.reading.loading import list_recipes, load_recipe, validate_recipe
lazy from codex_kitchen.recipes.reading.recipe_files import find_recipe_or_path, recipe_folders

app = typer.Typer(help="List, show, validate and draw recipes.", no_args_is_help=True)


class FileKind(StrEnum):
    recipe = "recipe"
    config = "config"


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List the project's recipes and the bundled ones."""
    project = find_project()
    listings = list_recipes(project)
    if as_json:
        print_json({"recipes": [listing._asdict() for listing in listings]})
        return
    rows = [
        (
            listing.name,
            "bundled" if listing.bundled else "project",
            listing.description if listing.valid else "Not valid: see `recipes validate`.",
        )
        for listing in listings
    ]
    print(columns(rows) or f"There are no recipes. Add one to {recipe_folders(project)[0]}.")


@app.command()
def show(recipe: RecipeArgument, as_json: JsonOption = False) -> None:
    """Show a recipe's ingredients and steps."""
    path, project = _locate(recipe)
    loaded = load_recipe(path, project)
    server = server_values(load_settings(project), os.environ)
    values = merge(loaded, project, {}, {}, server)
    steps = [
        {
            "name": step.name,
            "does": step.does,
            "routes": [edge._asdict() for edge in edges_from(step)],
        }
        for step in loaded.steps.values()
    ]
    if as_json:
        about = {"name": loaded.name, "description": loaded.description, "path": path}
        print_json(about | {"ingredients": values, "steps": steps, "content": loaded.source.text})
        return
    used = {
        r.name for s in loaded.steps.values() for r, _ in s.references if r.namespace == "inputs"
    }
    ingredients = []
    for name, value in values.items():
        entry = loaded.ingredients.get(name)
        if entry or name in used:
            shown = "(required)" if entry and entry.required and not value else value
            meaning = entry.description if entry else REGISTRY[name].description
            if name in server:
                meaning += f" [set by {REGISTRY[name].config or REGISTRY[name].variable}]"
            ingredients.append((f"  {name}", shown, meaning))
    flow = [
        (
            f"  {step.name}",
            step.does,
            "; ".join(f"{edge.label} -> {edge.target}" for edge in edges_from(step)),
        )
        for step in loaded.steps.values()
    ]
    sections = [f"{loaded.name}: {loaded.description}\n{path}"]
    sections += [f"Ingredients\n{columns(ingredients)}"] if ingredients else []
    sections += [f"Steps\n{columns(flow)}"]
    sections += [f"Finally: {', '.join(loaded.finally_steps)}"] if loaded.finally_steps else []
    print("\n\n".join(sections))


@app.command()
def validate(recipe: RecipeArgument, as_json: JsonOption = False) -> None:
    """Report every fault in a recipe. Exits with 2 if any is an error."""
    path, project = _locate(recipe)
    findings = validate_recipe(path, project)
    valid = not has_errors(findings)
    if as_json:
        print_json({"valid": valid, "findings": [asdict(finding) for finding in findings]})
    else:
        print(*findings, f"{path.name} is {'valid' if valid else 'not valid'}.", sep="\n")
    if not valid:
        raise typer.Exit(2)


@app.command()
def graph(recipe: RecipeArgument, as_json: JsonOption = False) -> None:
    """Print a recipe's routes as a Mermaid flowchart."""
    loaded = load_recipe(*_locate(recipe))
    if as_json:
        print_json({"mermaid": mermaid(loaded), "edges": [e._asdict() for e in edges(loaded)]})
    else:
        print(mermaid(loaded))


@app.command()
def schema(kind: Annotated[FileKind, typer.Argument()] = FileKind.recipe) -> None:
    """Print the JSON Schema of recipes or of the config, for an editor."""
    print(files("codex_contracts").joinpath(f"{kind}.schema.json").read_text("utf-8"), end="")


def _locate(recipe: str) -> tuple[Path, Path]:
    project = find_project()
    return find_recipe_or_path(recipe, project), project
