import type { AllWords } from "../words/page";
import type { Session } from "./session";

export interface PageProps {
  session: Session;
  words: AllWords;
}
