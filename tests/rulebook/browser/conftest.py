from tests.browser.conftest import browser, laptop, open_page, phone, server

__all__ = ["browser", "laptop", "open_page", "phone", "server"]
