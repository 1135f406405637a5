import pytest

from tapete.ai.games.beltrain.kernel import loading


@pytest.fixture
def kernel():
    return loading.wait()


@pytest.fixture
def uncompiled(monkeypatch):
    monkeypatch.setattr(loading, "ready", lambda: None)
    monkeypatch.setattr(loading, "start", lambda: None)
