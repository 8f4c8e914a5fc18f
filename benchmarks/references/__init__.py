"""What the product is measured against. Each is a whole ASGI application."""
