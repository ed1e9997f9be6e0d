// Rezdesk sender: sends instant messages for the relay script in the same prim.
// Each message puts its script to sleep for two seconds, so the relay wants four copies of this one.

integer ROLL_CALL = 7301;
integer SEND = 7302;
integer READY = 7303;

ready(string sentJobs) {
    llMessageLinked(LINK_THIS, READY, llGetScriptName() + "|" + sentJobs, NULL_KEY);
}

default {
    state_entry() {
        ready("");
    }

    link_message(integer link, integer number, string text, key avatar) {
        if (number == ROLL_CALL) {
            ready("");
        } else if (number == SEND) {
            list parts = llParseStringKeepNulls(text, ["|"], []);
            if (llList2String(parts, 0) != llGetScriptName()) return;
            llInstantMessage(avatar, llUnescapeURL(llList2String(parts, 2)));
            ready(llList2String(parts, 1));
        }
    }
}
