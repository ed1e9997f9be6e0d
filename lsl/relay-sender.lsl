// Rezdesk sender: sends instant messages and gives the setup package for the relay script in the same prim.
// Either puts its script to sleep for two seconds, so the relay wants four copies of this one.

integer ROLL_CALL = 7301;
integer SEND = 7302;
integer READY = 7303;
integer GIVE = 7304;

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
        } else if (number == SEND || number == GIVE) {
            list parts = llParseStringKeepNulls(text, ["|"], []);
            if (llList2String(parts, 0) != llGetScriptName()) return;
            string what = llUnescapeURL(llList2String(parts, 2));
            if (number == SEND) llInstantMessage(avatar, what);
            else llGiveInventory(avatar, what);
            ready(llList2String(parts, 1));
        }
    }
}
