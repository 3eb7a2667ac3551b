import json

import pytest
from click.testing import CliRunner

from tests.bot.check_requests import main

ID = {"$ref": "#/components/schemas/SnowflakeType"}
NOTE = {"properties": {"text": {"maxLength": 3}, "to": ID}}
API = {
    "components": {"schemas": {"SnowflakeType": {"type": "string", "pattern": "^[0-9]+$"}}},
    "paths": {
        "/notes/{id}": {
            "parameters": [{"name": "id", "in": "path", "schema": ID}],
            "post": {
                "parameters": [{"name": "wait", "in": "query", "schema": {"type": "boolean"}}],
                "requestBody": {"required": True, "content": {"application/json": {"schema": NOTE}}},
            },
        }
    },
}
GOOD = {
    "method": "POST",
    "path": "/notes/1",
    "query": {"wait": "1"},
    "content_type": "application/json",
    "body": {"text": "abc"},
}


@pytest.fixture
def check(tmp_path):
    def check(change):
        api, requests = tmp_path / "api.json", tmp_path / "requests.jsonl"
        api.write_text(json.dumps(API))
        requests.write_text("" if change is None else json.dumps(GOOD | change))
        return CliRunner().invoke(main, [str(api), str(requests)])

    return check


def test_requests_that_fit_pass(check):
    assert check({}).exit_code == 0


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (None, "holds no requests"),
        ({"method": "PUT"}, "no such operation"),
        ({"path": "/notes/x"}, "id: 'x' does not match"),
        ({"query": {"wait": "soon"}}, "wait: 'soon'"),
        ({"query": {"page": "2"}}, "no such parameter: page"),
        ({"body": None}, "the body is missing"),
        ({"body": {"text": "abcd"}}, "body.text: 'abcd' is too long"),
        ({"body": {"to": 7}}, "body.to: 7 is not of type 'string'"),
    ],
)
def test_a_request_that_does_not_fit_is_named(check, change, problem):
    result = check(change)
    assert result.exit_code == 1
    assert problem in result.output
