"""A kind of import-linter contract that pyproject.toml uses."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    packages = fields.ListField(subfield=fields.StringField())
    allowed = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        roots = tuple(f"{package}." for package in self.packages)
        own = {module for module in graph.modules if f"{module}.".startswith(roots)}
        strays = [
            f"{module} imports {imported}"
            for module in sorted(own)
            for imported in graph.find_modules_directly_imported_by(module) - own
            if imported not in {*sys.stdlib_module_names, *self.allowed}
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
