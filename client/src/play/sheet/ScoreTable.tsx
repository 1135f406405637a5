import { texts } from "texts:scoreSheet";
import { FaceImage, faceOf } from "../../board";
import { listOf } from "../../i18n/language";
import { useTable } from "../../playback/table";
import type { Message } from "../../protocol";
import type { Extras } from "../../seating/extras";
import { SeatBadge } from "../../ui/SeatBadge";
import { SeatName } from "../SeatName";
import "./sheet.css";

/** The values of an event that ends a deal. */
interface Ending {
  deal: number;
  scores: number[];
  reasons?: Message[];
  shown?: string[][][];
}

export const endingOf = ({ values }: Message) => values as unknown as Ending;

/** How a deal was won, with any cards that were laid down. */
export function Reasons({ event }: { event: Message }) {
  const { module, say } = useTable();
  const { reasons = [], shown = [] } = endingOf(event);
  return (
    <>
      {reasons.length > 0 && (
        <div class="play-reasons">
          {reasons.map((reason) => (
            <p>{say(reason)}</p>
          ))}
        </div>
      )}
      {shown.map(
        (groups, seat) =>
          groups.flat().length > 0 && (
            <div class="play-shown">
              <SeatName seat={seat} />
              {groups.map((faces) => (
                <span class="play-group">
                  {faces.map((face) => (
                    <FaceImage
                      module={module}
                      face={face}
                      class={faceOf(module, face)?.ends && "tile"}
                    />
                  ))}
                </span>
              ))}
            </div>
          ),
      )}
    </>
  );
}

/** What each team gained in each deal, and the totals. */
export function ScoreTable({ rounds, totals }: { rounds: Message[]; totals?: number[] }) {
  const { view, nameOf, you } = useTable<Extras>();
  const teams = view.game?.teams ?? view.room.seats.map((_, seat) => [seat]);
  const history = rounds.map((round) => endingOf(round).scores);
  const last = totals ?? history.at(-1);
  const words = texts();
  const gain = (row: number, seat = 0) => {
    const points = (history[row]?.[seat] ?? 0) - (history[row - 1]?.[seat] ?? 0);
    return points > 0 ? `+${points}` : points;
  };
  return (
    <table class="play-scores">
      <thead>
        <tr>
          <th scope="col">{words.deal}</th>
          {teams.map((team) => (
            <th scope="col" class={you !== null && team.includes(you) ? "yours" : undefined}>
              <span aria-hidden="true">
                {team.map((seat) => (
                  <SeatBadge seat={seat} />
                ))}
              </span>
              <bdi>{listOf(team.map(nameOf))}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((round, row) => (
          <tr>
            <th scope="row">{endingOf(round).deal ?? row + 1}</th>
            {teams.map(([seat]) => (
              <td>{gain(row, seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.total}</th>
          {teams.map(([seat = 0]) => (
            <td>{last?.[seat] ?? 0}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
