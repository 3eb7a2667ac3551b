// Every page works without this script. It adds live updates, the echo, the chips and copying.
import "./address.js";
import "./copying.js";
import "./live.js";
import "./notices.js";
import "./posting.js";
