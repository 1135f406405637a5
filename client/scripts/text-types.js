import { writeTypes } from "./catalogues.js";

writeTypes();
