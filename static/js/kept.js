// Maps that outlive the page, but not its tab. Each belongs to one seat, and forget.js guards them.

const { account, url, seat } = Tabletop.screen.dataset;

// Storage throws where it is full or switched off; the map then lasts for this page.
Tabletop.Kept = class extends Map {
  constructor(name) {
    super();
    this.key = `tabletop-kept:${account}:${url}:${seat}:${name}`;
    try {
      for (const [id, value] of JSON.parse(sessionStorage.getItem(this.key)) ?? []) super.set(id, value);
    } catch {}
  }

  set(id, value) {
    super.set(id, value);
    this.store();
    return this;
  }

  delete(id) {
    const had = super.delete(id);
    if (had) this.store();
    return had;
  }

  store() {
    try {
      if (this.size) sessionStorage.setItem(this.key, JSON.stringify([...this]));
      else sessionStorage.removeItem(this.key);
    } catch {}
  }
};

// The same for a form however often it is drawn. The two fields left out change as it is filled in.
Tabletop.idOf = (form) => {
  const fixed = [...form.querySelectorAll("[type=hidden]:not([name=was], [name=chose])")].map(({ value }) => value);
  return JSON.stringify([form.getAttribute("hx-post"), form.classList[0], ...fixed]);
};
