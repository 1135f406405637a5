"""The worker process that exports or imports one large game."""

from tapete.engine.messages import Refusal
from tapete.server.library.supervision import RulesFailed, blame
from tapete.server.services import open_services
from tapete.server.settings import Settings
from tapete.server.tables import saved_games
from tapete.server.tables.saved_games import Export, Import
from tapete.server.tables.transfers import Outcome
from tapete.server.workers.serving import restrain, serve, storage


def _answer(job: Export | Import) -> Outcome:
    try:
        data, url = storage()
        services = open_services(Settings(data=data, database=url, rules_seconds=job.rules_seconds))
        if isinstance(job, Import):
            return Outcome(saved_games.read(services, job))
        saved_games.write(services, job)
        return Outcome()
    except Refusal as refusal:
        return Outcome(refusal=(refusal.code, str(refusal)))
    except RulesFailed as fault:
        failed = blame(fault.module, fault)
        return Outcome(refusal=(failed.code, str(failed)))
    except OSError as failure:
        return Outcome(refusal=("storage", f"the server cannot store it: {failure.strerror}"))


if __name__ == "__main__":
    restrain()
    serve(Export | Import, _answer)
