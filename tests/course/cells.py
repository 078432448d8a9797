import ast


def run_cell(source, variables):
    """Returns what a notebook would show: the value of its last line."""
    statements = ast.parse(source).body
    last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
    exec(compile(ast.Module(statements, []), "cell", "exec"), variables)
    return last and eval(compile(ast.Expression(last.value), "cell", "eval"), variables)
