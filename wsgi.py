"""For hosting: `gunicorn --worker-class gevent wsgi:app`. See docs/hosting.md."""

from gevent import monkey

monkey.patch_all()

from larp.web.hosted import hosted_app  # noqa: E402

app = hosted_app()
