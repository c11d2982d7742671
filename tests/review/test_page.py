"""Each task, in a real browser. With SCREENSHOTS=FOLDER, each is also pictured at laptop and tablet widths."""

import os

import pytest

from anamnese.api import Server, build_translation, report_review

pytestmark = pytest.mark.heavy


@pytest.fixture
def start(browser, serve):
    faults = []

    def open_task(folder, name, locale="en-GB"):
        server = serve(folder)
        page = browser.new_context(locale=locale, viewport={"width": 1366, "height": 768}).new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(server.origin) or faults.append(request.url))
        page.goto(server.link)
        page.locator("#name").fill("Ann")
        page.keyboard.press("Enter")
        page.get_by_role("button", name=name).click()
        page.locator("main .help").wait_for()
        page.server = server
        return page

    yield open_task
    assert faults == []


def save(page, done=1):
    for width, height in ((820, 1180), (1366, 768)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("[...document.querySelectorAll('html, main')].every(e => e.scrollWidth <= e.clientWidth)")
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{page.locator('header b').inner_text()}-{width}.png")
    page.keyboard.press("Control+Enter")
    page.locator("header .progress", has_text=f"{done} /").wait_for()


def test_post_edit(start, own, qa_corpus):
    folder = own(qa_corpus)
    page = start(folder, "Corriger les traductions à risque", "fr-FR")
    assert [text.split()[0] for text in page.locator("mark").all_inner_texts()] == ["7", "70"]
    page.get_by_label("Réponse").fill("Prenez 700 mg par jour.")
    page.keyboard.press("Control+Enter")
    assert "700 mg" in page.locator("#status.failed").inner_text()
    page.get_by_label("Réponse").fill("Prenez 7 mg par jour.")
    assert page.locator("mark").count() == 1
    save(page)
    assert [(effort.texts, effort.unchanged) for effort in report_review(folder).effort.values()] == [(2, 1)]


def test_label(start, own, qa_corpus):
    folder = own(qa_corpus)
    page = start(folder, "Vragen labelen", "nl-BE")
    suggested = page.locator(":checked[name=concept]").count()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    save(page)
    page.keyboard.press("Alt+KeyP")
    page.locator("#status:empty").wait_for(state="attached")
    assert page.locator(":checked[name=concept]").count() == suggested + 1
    assert report_review(folder).labels.with_corpus.value == 0


def test_rate(start, own, talks):
    folder = own(talks)
    page = start(folder, "Rate dialogues")
    assert page.locator(".turn").count() > 20
    page.keyboard.type("5432")
    page.keyboard.press("Control+Enter")
    assert not report_review(folder).means
    page.keyboard.type("1")
    save(page)
    assert [mean.value for mean in report_review(folder).means["phrases"].values()] == [5, 4, 3, 2, 1, 3]


def test_triage(start, own, corpus):
    folder = own(corpus)
    page = start(folder, "Validate triage")
    assert page.locator(".ours").count() == 0
    page.keyboard.press("2")
    page.keyboard.press("Control+Enter")
    agrees = "same" in page.locator(".ours").get_attribute("class")
    save(page)
    assert report_review(folder).levels.with_corpus.count == agrees


def test_masking_and_markup_that_stays_text(start, chat_server, tmp_path, jsonl):
    markup = '<script>document.title="run"</script><img src=x onerror="document.title=1"> </textarea>'
    chat_server.respond = lambda body: body["messages"][-1]["content"]
    source = jsonl(tmp_path / "f.jsonl", [{"question": f"Ask the zorblat. {markup}", "answer": f"Rest {markup}"}])
    folder = build_translation(source, tmp_path / "qa", llm=Server(chat_server.url, "model"), sample=1).path
    for task in ("Correct translations", "Check masking"):
        page = start(folder, task)
        assert "<script>" in page.locator(".passage").first.inner_text()
        assert (page.title(), page.locator("main img, main script").count()) == ("anamnese", 0)
    left = page.locator(".passage").first.bounding_box()
    page.mouse.move(left["x"] + 80, left["y"] + 10)
    page.mouse.down()
    page.mouse.move(left["x"] + 100, left["y"] + 10)
    page.mouse.up()
    assert page.locator("mark").first.inner_text() == "zorblat"
    save(page)
    assert report_review(folder).missed_identifiers.count == 1


def test_an_answer_that_is_not_saved_says_so_and_stays(start, own, talks):
    page = start(own(talks), "Rate dialogues")
    page.keyboard.type("33333")
    page.server.process.kill()
    page.keyboard.press("Control+Enter")
    assert page.locator("#status.failed").inner_text().startswith("Not saved.")
    assert page.locator("input:checked").count() == 5
