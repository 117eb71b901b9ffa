import { ABILITIES, at, bell, dot, mixture, normalised, times, type Curve } from './curves.ts';

/** How far ability in one domain strays from overall ability. Together they have variance 1. */
const DOMAIN_SPREAD = 0.45;
const OVERALL_PRIOR = bell(0, Math.sqrt(1 - DOMAIN_SPREAD ** 2));

/** For each overall ability, where ability in a domain may lie. */
const DOMAIN_PRIORS = Array.from(ABILITIES, (overall) => bell(overall, DOMAIN_SPREAD));

/** Belief about a student who has answered nothing. */
export const NEWCOMER = mixture(DOMAIN_PRIORS, OVERALL_PRIOR);

export interface Answer {
  /** The question's chance of a right answer at each ability. */
  chances: Curve;
  correct: boolean;
}

export interface Ability {
  overall: Curve;
  /** For each domain, how well each ability explains the answers given in it. */
  likelihoods: Curve[];
}

/** Bayes' rule, in place: it runs for every answer of every student. */
export function observe(belief: Curve, { chances, correct }: Answer): void {
  const chance = dot(belief, chances);
  for (let index = 0; index < belief.length; index++) {
    const share = correct ? at(chances, index) / chance : (1 - at(chances, index)) / (1 - chance);
    belief[index] = at(belief, index) * share;
  }
}

/** Domains inform one another through overall ability, so few answers in one still say something. */
export function estimateAbility(answersByDomain: readonly (readonly Answer[])[]): Ability {
  let overall = OVERALL_PRIOR;
  const likelihoods = answersByDomain.map((answers) => {
    const likelihood = ABILITIES.map(() => 1 / ABILITIES.length);
    for (const answer of answers) observe(likelihood, answer);
    const support = Float64Array.from(DOMAIN_PRIORS, (prior) => dot(prior, likelihood));
    overall = normalised(times(overall, support));
    return likelihood;
  });
  return { overall, likelihoods };
}

/** The overall abilities worth considering, each with what it implies for every domain. */
export function scenariosOf({
  overall,
  likelihoods,
}: Ability): { weight: number; beliefs: Curve[] }[] {
  return DOMAIN_PRIORS.flatMap((prior, index) => {
    const weight = at(overall, index);
    if (weight < 1e-6) return [];
    return [
      { weight, beliefs: likelihoods.map((likelihood) => normalised(times(prior, likelihood))) },
    ];
  });
}

/** Belief about the student's ability in each domain. */
export function domainBeliefs(ability: Ability): Curve[] {
  const scenarios = scenariosOf(ability);
  const weights = Float64Array.from(scenarios, ({ weight }) => weight);
  return ability.likelihoods.map((_, domain) =>
    normalised(
      mixture(
        scenarios.map(({ beliefs }) => beliefs[domain] ?? NEWCOMER),
        weights,
      ),
    ),
  );
}
