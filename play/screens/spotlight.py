from .dashboard import parts

__all__ = ["parts"]
