"""A person at a browser that Selenium drives. Compare tests/browser/harness/person.py."""

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness.person import _READ

_PASSING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
_STEADY = """return !("settling" in document.documentElement.dataset) && !document.getAnimations()
  .some((a) => a.playState === "running" && a.effect.target.closest(".clover, .card, .sheet"))"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        waiting = WebDriverWait(self.driver, 20, 0.05, _PASSING)
        return waiting.until(lambda _: condition(), f"waited in vain for {what}")

    def find(self, query):
        """The first element in sight, by XPath or CSS."""
        by = By.XPATH if query.startswith("/") else By.CSS_SELECTOR
        return self.until(
            lambda: next((e for e in self.driver.find_elements(by, query) if e.is_displayed()), 0),
            query,
        )

    def steady(self):
        self.until(lambda: self.driver.execute_script(_STEADY), "the page to hold still")

    def tap(self, query):
        def attempt():
            self.find(query)
            self.steady()
            self.find(query).click()
            return True

        self.until(attempt, f"a tap on {query}")

    def press(self, name):
        usable = 'not(@disabled or @aria-disabled="true")'
        self.tap(f'//*[self::button or self::a][normalize-space()="{name}"][{usable}]')

    def sees(self, text):
        heard_only = 'ancestor-or-self::*[contains(@class, "unseen")]'
        self.find(f'//body//*[text()[contains(., "{text}")]][not({heard_only})]')

    def type(self, text):
        self.steady()
        self.driver.switch_to.active_element.send_keys(text)

    def board(self):
        self.find(".clover")
        self.steady()
        cards = "[...document.querySelector('.clover').querySelectorAll('.card')]"
        read = self.driver.execute_script(f"return ({_READ})({cards})")
        seen = {card["slot"]: card["words"] for card in read}
        return [seen.get(slot) for slot in range(4)]

    def write(self, clues):
        self.tap(".leaf input")
        self.type(clues[0])
        for clue in clues[1:]:
            self.type(Keys.ENTER)
            self.type(clue)
        self.tap(".bar .primary")

    def lay(self, words, slot):
        """Drag a card to a slot, and turn it until it lies as `words` do."""
        card = f'//*[contains(@class, "card")][*[@class="face"]/*[.="{words[0]}"]]'
        self.find(card)
        self.steady()
        start, end = self.find(card), self.find(f'.tabletop .slot[data-at="{slot}"]')
        finger = [PointerInput("touch", "finger")] if self.driver.name == "firefox" else None
        drag = ActionChains(self.driver, duration=30, devices=finger)
        drag.move_to_element_with_offset(start, -30, -30).click_and_hold()
        drag.move_to_element_with_offset(end, -30, -30).release().perform()
        lying = self.until(lambda: self.board()[slot], f"a card in slot {slot}")
        for _ in range(lying.index(words[0]) * 3 % 4):
            self.find(f'{card}/*[contains(@class, "turner")]').click()

    def lay_out(self, layout):
        for slot, words in enumerate(layout):
            self.lay(words, slot)
        assert self.board() == layout

    def take_errors(self):
        """What the listener in conftest.py has heard since the last call."""
        return self.driver.execute_script(
            "const all = sessionStorage.errors ?? ''; delete sessionStorage.errors; return all"
        )
