"""Has each template compiled when it is first rendered."""

from functools import cached_property
from typing import Any

from django.template import Context, Template
from django.template.base import NodeList
from django.template.defaulttags import CycleNode, IfChangedNode
from django.template.loader_tags import BlockNode, ExtendsNode
from django.template.loaders import cached
from django.utils.safestring import SafeString

from .compiling import Compiled, compiled
from .running import Rendering

_KEEP_STATE: Any = BlockNode | ExtendsNode | CycleNode | IfChangedNode
"""These rely on each template having its own render context, which a compiled include skips."""


class CompiledNodes(NodeList):
    @cached_property
    def run(self) -> Compiled:
        return compiled(self)

    def render(self, context: Context) -> SafeString:
        if not context.autoescape:
            return super().render(context)
        rendering = Rendering(context)
        self.run(context.flatten(), rendering)
        return SafeString("".join(rendering.output))


class Loader(cached.Loader):
    """A debug engine is left as it is, since it marks the line of an error."""

    def get_template(self, template_name: str, skip: Any = None) -> Template:
        template = super().get_template(template_name, skip)
        if not hasattr(template, "is_compiled"):
            is_stock = self.engine.debug or self.engine.string_if_invalid
            is_compiled = not (is_stock or template.nodelist.get_nodes_by_type(_KEEP_STATE))
            if is_compiled:
                template.nodelist = CompiledNodes(template.nodelist)
            vars(template)["is_compiled"] = is_compiled
        return template
