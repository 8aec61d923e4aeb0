"""The Flask app: pages, JSON routes and static files. Internal to the package."""
