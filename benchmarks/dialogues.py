"""The speed of the LLM client against a 50 ms mock, and of the generator that needs no model."""

import asyncio
import json
import os
import socket
import tempfile
import time
from multiprocessing import Process
from pathlib import Path

from anamnese.api import Server, build_dialogues
from anamnese.runtime.llm import Request, ask_all

DELAY, IN_FLIGHT, REQUESTS, DIALOGUES = 0.05, 50, 3000, 1000
BODY = json.dumps({"choices": [{"message": {"content": "A reply."}, "finish_reason": "stop"}]}).encode()


def serve(listener: socket.socket) -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while head := (await reader.readuntil(b"\r\n\r\n")).lower():
                await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
                await asyncio.sleep(DELAY)
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n")
                writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY))
        except asyncio.IncompleteReadError:
            writer.close()

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(forever())


def requests_a_second() -> float:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        mock = Process(target=serve, args=(listener,), daemon=True)
        mock.start()
        server = Server(f"http://127.0.0.1:{listener.getsockname()[1]}/v1", "mock", IN_FLIGHT)
        requests = [Request((("user", "Say something. " * 100),), 100, 0.8, seed) for seed in range(REQUESTS + 1)]
        list(ask_all(server, requests[:1]))  # Imports the client.
        start = time.perf_counter()
        answered = sum(not reply.fault for reply in ask_all(server, requests[1:]))
        seconds = time.perf_counter() - start
        mock.kill()
    return answered / seconds


def dialogues_a_second(folder: Path) -> float:
    start = time.perf_counter()
    build_dialogues(folder, size=DIALOGUES, workers=1)
    return DIALOGUES / (time.perf_counter() - start)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ANAMNESE_CACHE"] = scratch
        rate, ceiling = requests_a_second(), IN_FLIGHT / DELAY
        print(f"client: {rate:.0f} requests a second, {rate / ceiling:.0%} of the mock's ceiling")
        print(f"phrases: {dialogues_a_second(Path(scratch) / 'corpus'):.0f} dialogues a second on one core")
