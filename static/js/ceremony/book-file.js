// Reading the text file that the wish book saves: a date in words, then its wish on the next line.

const DAY = 86_400_000;

/** @type {(locale: string) => Intl.DateTimeFormat} */
export const datesIn = (locale) => new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" });

/**
 * @param {string} file
 * @param {string[]} locales It may have been saved in any of them.
 */
export function readBook(file, locales) {
  const formats = locales.map(datesIn);
  /** @type {Map<string, string>} Every day of the file's years, by each way of writing it. */
  const days = new Map();
  const years = new Set();
  const wishes = [];
  for (const entry of file.split(/(?:\r?\n){2}/)) {
    const [heading, text] = entry.split(/\r?\n/);
    const date = heading.replace(/ \(.*/, "").replace(/\s/g, " "); // Older files name the deal.
    const year = date.match(/20\d\d/)?.[0];
    if (!text || !year) continue;
    for (let n = 0; n < 366 && !years.has(year); n++) {
      const day = new Date(Date.parse(year) + n * DAY);
      for (const dates of formats) days.set(dates.format(day).replace(/\s/g, " "), day.toISOString().slice(0, 10));
    }
    years.add(year);
    if (days.has(date)) wishes.push({ text, day: days.get(date) });
  }
  return wishes;
}
