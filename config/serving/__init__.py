"""The web server: Uvicorn, on a listening socket that can change while it runs."""
