"""`publish` and `kibana`."""

from pathlib import Path
from typing import Annotated

import typer

from esrel import kibana as dashboards
from esrel.cli import options
from esrel.cli.groups import Prefixed
from esrel.cli.session import Server, Session
from esrel.errors import UsageError
from esrel.files import write_atomically
from esrel.kibana.results import RESULTS
from esrel.tables import read_pairs, read_terms

Results = Annotated[str, typer.Option(metavar="NAME", help="The index of results.")]


def publish(
    session: Session,
    server: Annotated[Server, Prefixed("target", "The cluster for the results, if it is not --url")],
    pairs: options.PairsFile = None,
    terms: options.TermsFile = None,
    runs: Annotated[
        str | None, typer.Option(metavar="FILE", help="What `esrel eval --format json` printed; - for stdin.")
    ] = None,
    label: Annotated[str | None, typer.Option(help="A name for the runs.", show_default="the time")] = None,
    header: options.Header = None,
    results: Results = RESULTS,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the index of results instead.")] = False,
) -> None:
    """Write scored pairs, terms and evaluation runs to an index, for the dashboard.

    Example: `esrel publish --pairs pairs.csv --url http://localhost:9200`
    """
    if delete == bool(pairs or terms or runs):
        raise UsageError("Give any of --pairs, --terms and --runs, or else --delete alone.")
    cluster = server.session(session).connection
    if cluster is None:
        raise UsageError("Results go to a cluster: give --url or, for an embedded index, --target-url.")
    if delete:
        dashboards.unpublish(cluster, results)
        session.print_record({"deleted": results})
        return
    counts = dashboards.publish(
        session.open(),
        pairs=read_pairs(pairs, header=header) if pairs else (),
        terms=read_terms(terms, header=header) if terms else (),
        runs=dashboards.read_runs(runs) if runs else (),
        label=label and options.text_from(label),
        results=results,
        url=cluster,
    )
    session.print_record({"results": results, "documents": sum(counts.values()), "kinds": counts})


def kibana(
    session: Session,
    server: Annotated[Server, Prefixed("kibana", "Kibana, to install the objects there")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write an NDJSON file to import.")
    ] = None,
    flavour: Annotated[
        dashboards.Flavour | None,
        typer.Option(
            help="Kibana, or OpenSearch Dashboards.", case_sensitive=False, show_default="the cluster's"
        ),
    ] = None,
    results: Results = RESULTS,
) -> None:
    """Data views, saved searches and a dashboard: install them, or write them as NDJSON.

    Example: `esrel kibana --url http://localhost:9200 --kibana-url http://localhost:5601`
    """
    index = session.open() if session.connection else session.name
    objects = dashboards.saved_objects(index, flavour=flavour, results=results)
    done: dict[str, str] = {}
    if output:
        write_atomically(output, dashboards.as_ndjson(objects))
        done["file"] = str(output)
    if connection := server.session(Session(timeout=session.timeout)).connection:
        done["dashboard"] = dashboards.install(objects, connection)
    if done:
        session.print_record({"objects": len(objects)} | done)
    else:
        typer.echo(dashboards.as_ndjson(objects).decode(), nl=False)
