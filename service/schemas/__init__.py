"""The marshmallow schemas and examples from which the OpenAPI document is made."""
