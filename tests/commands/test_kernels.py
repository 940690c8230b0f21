import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from traitlets.utils.importstring import import_item

from tutor.commands.serve import kernels
from tutor.commands.serve.setups import app_setup, configure, lab_setup


def run(work):
    """Playwright may have a loop running in this thread."""
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, work).result()


def test_a_kernel_is_idle_only_from_when_its_page_left(monkeypatch):
    now, offered = [0], []

    async def cull(_manager, kernel):
        offered.append(now[0])

    monkeypatch.setattr(AsyncMappingKernelManager, "cull_kernel_if_idle", cull)
    monkeypatch.setattr(kernels, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    manager = kernels.PatientKernels(cull_idle_timeout=45)
    for now[0] in (0, 100):  # its page is still loading
        run(manager.cull_kernel_if_idle("reader"))
    now[0] = 600
    manager.notify_disconnect("reader")
    for now[0] in (605, 644, 646):
        run(manager.cull_kernel_if_idle("reader"))
    assert offered == [646]


def test_a_hubs_own_kernels_stay_and_python_is_the_tutors(monkeypatch, tmp_path):
    for name in ("julia", "python3"):
        (tmp_path / "hub" / "kernels" / name).mkdir(parents=True)
        (tmp_path / "hub" / "kernels" / name / "kernel.json").write_text("{}")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "hub"))
    monkeypatch.setenv("JUPYTER_PATH", configure(tmp_path / "own", {})["JUPYTER_PATH"])
    found = KernelSpecManager().find_kernel_specs()
    assert found["julia"] == str(tmp_path / "hub" / "kernels" / "julia")
    assert found["python3"] == str(tmp_path / "own" / "kernels" / "python3")


def test_both_servers_send_each_message_without_waiting_for_the_last(monkeypatch, tmp_path):
    monkeypatch.setattr(ZMQChannelsWebsocketConnection, "connect", lambda _connection: "connected")
    for server in (app_setup(tmp_path, 0, "token", None)[1]["Voila"], lab_setup(tmp_path, tmp_path)["ServerApp"]):
        socket = Mock(spec=KernelWebsocketHandler)
        connection = import_item(server["kernel_websocket_connection_class"])(websocket_handler=socket)
        assert connection.connect() == "connected"
        socket.set_nodelay.assert_called_once_with(True)
