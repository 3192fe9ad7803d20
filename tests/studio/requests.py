"""Asking a studio for something without a browser."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit


def send(url, job, body=None, **headers):
    """Give the status of the answer, and its JSON."""
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc, timeout=60)
    data = body if isinstance(body, bytes) else json.dumps(body or {})
    connection.request(
        "POST", f"{address.path}api/{job}", data, {"Content-Type": "application/json"} | headers
    )
    response = connection.getresponse()
    text = response.read()
    connection.close()
    return response.status, json.loads(text) if text.startswith(b"{") else None
