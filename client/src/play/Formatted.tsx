import { texts } from "texts:pages";
import { imageUrl, inkOn } from "../board";
import { localise } from "../i18n/language";
import type { Block, Module, Page, Span } from "../protocol";
import { Icon } from "../ui/Icon";
import "./formatted.css";

/** A document's blocks and its PDF. Each element is made here, so no author's markup is run. */
export function Formatted({ module, page }: { module: Module; page: Page }) {
  return (
    <div class="formatted" dir="auto">
      {page.blocks?.map((block) => (
        <BlockView module={module} block={block} />
      ))}
      {page.pdf && (
        <a class="button" href={imageUrl(module, page.pdf)} download={`${localise(page.name)}.pdf`}>
          <Icon name="download" />
          {texts().download}
        </a>
      )}
    </div>
  );
}

function BlockView({ module, block }: { module: Module; block: Block }) {
  const { kind, level = 1, marker = "•" } = block;
  const words = <Spans module={module} spans={block.spans} />;
  if (kind === "table") return <Table module={module} rows={block.rows ?? []} />;
  if (kind === "verbatim") return <pre>{words}</pre>;
  if (kind === "heading") return level < 3 ? <h3>{words}</h3> : <h4>{words}</h4>;
  if (kind !== "item") return <p>{words}</p>;
  return (
    <p class="formatted-item" style={{ "--level": level }}>
      <span>{marker}</span>
      <span>{words}</span>
    </p>
  );
}

function Table({ module, rows }: { module: Module; rows: NonNullable<Block["rows"]> }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <section class="formatted-table" aria-label={texts().table} tabIndex={0}>
      <table>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map(({ spans, header, columns, rows, background }) => {
                const Tag = header ? "th" : "td";
                const style = background ? { background, color: inkOn(background) } : {};
                return (
                  <Tag colSpan={columns} rowSpan={rows} style={style}>
                    <Spans module={module} spans={spans} />
                  </Tag>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Spans({ module, spans = [] }: { module: Module; spans?: Span[] }) {
  return spans.map(({ text = "", bold, italic, image }) => {
    if (image) return <img src={imageUrl(module, image)} alt={text} loading="lazy" />;
    const slanted = italic ? <i>{text}</i> : text;
    return bold ? <b>{slanted}</b> : slanted;
  });
}
