"""Checks the requests that the bot's tests recorded against Discord's OpenAPI description.

KUMITE_TEST_REQUESTS=requests.jsonl ./run pytest tests/bot --ignore tests/bot/test_stand_in.py
./run python tests/bot/check_requests.py openapi.json requests.jsonl
"""

import json
import re
import sys
from collections import Counter

import click
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


def template_of(api, path):
    """A fixed segment, such as `@original`, wins over a parameter."""
    fitting = [each for each in api["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", each), path)]
    return min(fitting, key=lambda each: each.count("{"), default=None)


def misfits(api, schema, value, where):
    validator = Draft202012Validator({**schema, "components": api.get("components", {})})
    if error := best_match(validator.iter_errors(value)):
        yield f"{where}{error.json_path[1:]}: {error.message[-200:]}"


def parameter_value(text, schema):
    if schema.get("type") == "boolean":
        return {"1": True, "true": True, "0": False, "false": False}.get(text.lower(), text)
    return int(text) if schema.get("type") == "integer" and text.isdecimal() else text


def problems(api, request):
    template = template_of(api, request["path"])
    operation = api["paths"].get(template, {}).get(request["method"].lower())
    if operation is None:
        yield "no such operation"
        return
    segments = zip(template.split("/"), request["path"].split("/"), strict=True)
    given = {("path", name[1:-1]): text for name, text in segments if name.startswith("{")}
    given |= {("query", name): text for name, text in request["query"].items()}
    for parameter in api["paths"][template].get("parameters", []) + operation.get("parameters", []):
        name, schema = parameter["name"], parameter["schema"]
        if (text := given.pop((parameter["in"], name), None)) is not None:
            yield from misfits(api, schema, parameter_value(text, schema), name)
        elif parameter.get("required"):
            yield f"{name} is missing"
    yield from (f"no such parameter: {name}" for _, name in given)
    body = operation.get("requestBody", {})
    if request["body"] is None:
        if body.get("required"):
            yield "the body is missing"
    elif content := body.get("content", {}).get(request["content_type"]):
        yield from misfits(api, content["schema"], request["body"], "body")
    else:
        yield f"takes no {request['content_type']} body"


@click.command(help="Checks recorded REQUESTS against the OPENAPI file.")
@click.argument("openapi", type=click.File(encoding="utf-8"))
@click.argument("requests", type=click.File(encoding="utf-8"))
def main(openapi, requests):
    api = json.load(openapi)
    recorded = [json.loads(line) for line in requests]
    if not recorded:
        raise click.ClickException(f"{requests.name} holds no requests.")
    found = Counter(
        f"{request['method']} {template_of(api, request['path']) or request['path']}: {problem}"
        for request in recorded
        for problem in problems(api, request)
    )
    for problem, times in found.items():
        click.echo(f"{times} × {problem}")
    click.echo(f"Requests: {len(recorded)}. Problems: {found.total()}.")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
