"""The pocket edition: the whole product inside one browser, under Pyodide."""
