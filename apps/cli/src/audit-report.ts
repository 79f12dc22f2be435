import type { Audit, Finding } from "@donut/tokenizer";
import { codeOf, visible } from "./terminal.ts";
import { formatAmount, formatCount } from "./units.ts";

const MOST_SHOWN = 10;

const quoted = (text: string): string => `"${visible(text)}"`;
const spelt = (text: string): string => `${quoted(text)} ${Array.from(text, codeOf).slice(0, 4).join(" ")}`;
const example = ({ where, context }: Finding["examples"][number]): string => `${visible(where)}: ${quoted(context)}`;

function section<T extends Finding>(heading: string, findings: T[], name: (finding: T) => string): string[] {
  if (findings.length === 0) return [`${heading}: none`];
  const rest = findings.length - MOST_SHOWN;
  return [
    `${heading}: ${formatCount(findings.length)}`,
    ...findings
      .slice(0, MOST_SHOWN)
      .map((finding) => `  ${name(finding)} ×${formatCount(finding.count)}, as in ${example(finding.examples[0])}`),
    ...(rest > 0 ? [`  and ${formatCount(rest)} more, which --json lists`] : []),
  ];
}

export function describeAudit(audit: Audit): string[] {
  const { lengths, inexact, unknown, missingTokens } = audit;
  const [limit, needed] = [lengths.limit, lengths.max].map(formatCount);
  const amounts = [formatAmount(audit.examples, "example"), formatAmount(audit.characters, "character")].join(", ");
  return [
    `${amounts}, ${formatAmount(audit.tokens, "token")}: ${audit.tokensPerCharacter.toFixed(3)} tokens a character`,
    ...(audit.byteTokens > 0 ? [`Tokens that are bytes: ${formatCount(audit.byteTokens)}`] : []),
    ...section("Characters that become <unk>", unknown, ({ text }) => spelt(text)),
    ...section("Changed by normalising", audit.changed, ({ text, to }) => `${spelt(text)} → ${quoted(to)}`),
    ...section("Tags without a token", missingTokens, ({ text }) => visible(text)),
    `Examples that do not come back exactly: ${inexact.count ? formatCount(inexact.count) : "none"}`,
    ...inexact.examples.map((each) => `  ${example(each)}`),
    `Lengths in tokens: median ${formatCount(lengths.p50)}, 95th percentile ${formatCount(lengths.p95)}, longest ${needed}`,
    `Over the limit of ${limit}: ${lengths.over ? `${formatCount(lengths.over)}. A limit of ${needed} fits all.` : "none"}`,
    ...lengths.examples.map(({ where, length }) => `  ${visible(where)}: ${formatAmount(length, "token")}`),
    ...(unknown.length + missingTokens.length > 0 ? ['"donut tokenizer extend" adds what is missing.'] : []),
  ];
}
