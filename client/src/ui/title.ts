import { useEffect } from "preact/hooks";

export function useTitle(...parts: (string | false | undefined)[]): void {
  const title = [...parts.filter(Boolean), "Tapete"].join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
