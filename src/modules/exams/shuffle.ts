/** A copy in which every order is equally likely. */
export function shuffled<Item>(items: readonly Item[], random = Math.random): Item[] {
  const remaining = [...items];
  return items.flatMap(() => remaining.splice(Math.floor(random() * remaining.length), 1));
}

const REFERS_TO_POSITION = /\b(all|none|both|neither|any) of (the )?(above|below|these)\b/i;

/** An option such as "None of the above" keeps its place, since it makes sense only there. */
export function shuffledOptions<Option extends { text: string }>(
  options: readonly Option[],
  random = Math.random,
): Option[] {
  const stays = (option: Option): boolean => REFERS_TO_POSITION.test(option.text);
  const moving = shuffled(
    options.filter((option) => !stays(option)),
    random,
  );
  return options.flatMap((option) => (stays(option) ? [option] : moving.splice(0, 1)));
}
