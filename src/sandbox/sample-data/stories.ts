import type { Priority, Status } from '#contracts/support/tickets/status.ts';

/** A made-up ticket. */
export interface Story {
  subject: string;
  body: string;
  /** Replies in turn, the team's first. */
  thread?: string[];
  tags?: string[];
  note?: string;
  internal?: string;
  priority?: Priority;
  picture?: boolean;
  rating?: [stars: number, comment?: string];
}

/** Newest first within each status. */
export const STORIES: Record<Status, Story[]> = {
  pending: [
    {
      subject: 'Paid twice for the Larkspur gown',
      tags: ['refund'],
      body: 'The sim lagged at the event and I clicked the vendor again. I have two copies and two charges of L$349. Could you refund one?',
      priority: 'high',
    },
    {
      subject: 'Skirt clips through my thighs when I sit',
      tags: ['fit'],
      body: 'The Willow skirt is perfect standing up, but on any chair my legs poke through. Picture attached. Is there an alpha for it?',
      picture: true,
    },
    {
      subject: 'ドレスが届きません',
      tags: ['redelivery'],
      body: '昨日マーケットプレイスでドレスを購入しましたが、まだ届いていません。再配達をお願いできますか？',
    },
    {
      subject: 'Redelivery of café set',
      tags: ['redelivery'],
      body: 'I lost the Café Terrace outfit in an inventory cleanup, and the terminal does not list it. I bought it about two years ago.',
    },
    {
      subject: 'الفستان لا يعمل (HUD v2)!',
      body: 'عندما أضغط على الألوان لا يتغير شيء في الفستان. جربت إعادة ارتدائه مرتين.',
    },
    {
      subject: '𝓓𝓻𝓮𝓼𝓼 missing from the fatpack ♥',
      body: 'Hiii! My fatpack has 11 colours but the ad shows 12. The lilac one is missing and of course it is the one I wanted 😭',
      priority: 'low',
    },
    {
      subject: 'Gift card says balance zero',
      tags: ['credit'],
      body: 'A friend gave me a L$1000 card for my rez day. I have never used it, but the vendor says it is empty.',
      priority: 'high',
    },
    {
      subject: 'Blogger application',
      body: 'Are you taking bloggers this season? I post twice a week, mostly cottage and vintage looks. My photos are at https://photos.example.com/sample.',
      priority: 'low',
    },
    {
      subject: 'Vendor by the fountain takes no payment',
      tags: ['vendor'],
      body: 'The vendor at <128, 64, 22> gives my money straight back every time & says "offline". The others work fine. Thanks <3',
      priority: 'high',
      note: 'Second report today. It probably needs a reset after the region restart.',
    },
    {
      subject: 'Größe passt nicht',
      tags: ['fit'],
      body: 'Ich habe versehentlich die Petite-Version der Strickjacke gekauft. Kann ich sie gegen die normale Größe tauschen?',
    },
    {
      subject: 'Boots turn grey after a teleport',
      body: 'The Bramble boots lose their texture after every teleport until I take them off and add them again.',
      picture: true,
    },
    {
      subject: 'Can I send an item as a gift?',
      body: 'My partner loves the Heron coat. How do I buy it for them without it landing in my own inventory?',
      priority: 'low',
    },
  ],
  open: [
    {
      subject: 'Redelivered box is the old version',
      tags: ['redelivery'],
      body: 'The terminal sent me version 1.2 of the Sorrel jeans, and the notice says 2.0 is out.',
      thread: [
        'Sorry! The terminal had the old box in it. Please try it again now.',
        'I tried again this morning, and it is still 1.2.',
      ],
    },
  ],
  in_progress: [
    {
      subject: 'Colour HUD does nothing on the Aster jacket',
      tags: ['hud', 'redelivery'],
      body: 'I click a colour and the jacket stays cream. I have tried detaching both and adding them again.',
      picture: true,
      priority: 'high',
      thread: [
        'Sorry about that! Does it happen everywhere, or only in one place? Some parcels switch scripts off.',
        'Everywhere, even in your store. I did use the "delete scripts" button last week, if that matters.',
        'That is the cause: without its script the jacket cannot hear the HUD. Unpack a fresh copy from the box and it will work again.',
        'I think I threw the box away. Could you send it again?',
      ],
      note: 'Bought the fatpack in the spring sale. Fine to redeliver.',
    },
    {
      subject: 'Order shows delivered but nothing arrived',
      tags: ['redelivery'],
      body: 'Marketplace order 20417733. It is not in Received Items or in my trash.',
      thread: [
        'I can see the order. Were you set to Do Not Disturb at the time? That discards deliveries.',
        'Oh. Yes, I was DJing.',
      ],
    },
    {
      subject: 'Lace looks solid in the new viewer',
      tags: ['bug'],
      body: 'Since updating my viewer the lace on the Foxglove top has no holes in it.',
      picture: true,
      thread: [
        'Thank you for the picture. I can reproduce it and have passed it to our designer. I will write as soon as there is an update.',
      ],
      internal: 'The alpha mode is blend, and should be mask. Three other tops share that material.',
    },
    {
      subject: 'Wedding order for six bridesmaids',
      body: 'We marry on the 14th. Could six Larkspur gowns be sent to different avatars, all in sage?',
      priority: 'high',
      thread: [
        'Congratulations! Yes. Send me the six usernames, and tell me which body each one wears.',
        'Wonderful. I have five of the six, and will chase the last one tonight.',
        'No rush. I will hold the group discount for you.',
      ],
      note: 'Agreed 15% off for the six.',
    },
    {
      subject: 'Gap at the wrist with the Moss cardigan',
      tags: ['fit'],
      body: 'There is a see-through ring between the sleeve and my hand.',
      thread: [
        'That sounds like one alpha cut too many. Try switching the lowest forearm cut back on in your body HUD.',
      ],
    },
    {
      subject: 'Не могу распаковать коробку',
      body: 'Надеваю коробку, нажимаю на неё, но папка не появляется.',
      thread: [
        'Здравствуйте! Скорее всего, на этом участке отключены скрипты. Попробуйте распаковать её в нашем магазине.',
      ],
    },
    {
      subject: 'Group credit not applied',
      tags: ['credit'],
      body: 'I wore my group tag, but did not get the 10% back on three purchases on Saturday.',
      thread: [
        'I see two of the three, and have added L$70 of credit. What was the third?',
        'The pearl earrings, from the event booth.',
      ],
    },
    {
      subject: 'Will there be a fit for male bodies?',
      body: 'I would buy the Heron coat in a second if it came in a male fit.',
      priority: 'low',
      thread: [
        'You are not the first to ask! We are waiting for a developer kit. I will keep this open and tell you when we hear.',
      ],
    },
    {
      subject: 'Earrings float beside my head',
      body: 'They sit about a hand away from my ears. I use elf ears.',
      picture: true,
      thread: [
        'The folder has an unrigged pair that you can move. Right-click one, choose Edit, and slide it into place.',
      ],
    },
    {
      subject: 'Someone is reselling your boots',
      body: 'I saw what looks exactly like the Bramble boots for L$10 in a small shop. Thought you would want to know.',
      priority: 'high',
      thread: [
        'Thank you so much for telling us. Could you send the location?',
        'I have dropped a landmark in the mailbox by your front desk.',
        'Got it. We are looking into it now.',
      ],
      note: 'Confirmed as a copy. The owner is filing the takedown.',
    },
    {
      subject: 'Le sac ne reste pas dans la main',
      body: "Mon AO prend le dessus sur l'animation du sac. Y a-t-il une version plus prioritaire ?",
      thread: ['Bonjour ! Oui : touchez le sac et choisissez « Priorité 5 » dans le menu.'],
    },
    {
      subject: 'Demo fits, full version does not',
      tags: ['fit'],
      body: 'The demo of the Sorrel jeans was perfect. The ones I bought are baggy at the hips.',
      thread: [
        'The full folder has two cuts, tucked and loose, and the demo is the tucked one. Which are you wearing?',
        'I only see one pair in my folder.',
      ],
    },
    {
      subject: 'Invitation to the Winter Lantern Fair',
      body: 'We would love to have you as a sponsor. Setup starts on the 3rd, and booths have 150 prims.',
      priority: 'low',
      thread: ['Thank you for thinking of us. I have passed this to the owner, who will answer this week.'],
    },
    {
      subject: 'Complexity of the Thistle necklace',
      tags: ['bug'],
      body: 'Wearing it adds about 90,000 to my complexity, and friends see me as a jelly doll.',
      thread: [
        'That is far more than it should be. We are making a lighter version, and you will get it free.',
      ],
      internal: 'The chain was uploaded at full detail for every level.',
    },
  ],
  resolved: [
    {
      subject: 'Bought the wrong colour',
      body: 'I meant to get black and clicked navy. They look the same at midnight!',
      thread: ['Easily done. I have sent you the black one, and you can keep the navy.'],
      rating: [5, 'Answered within minutes. Thank you!'],
    },
    {
      subject: 'Where is the group gift?',
      body: 'The notice says there is a new gift, but I cannot find it.',
      priority: 'low',
      thread: ['It is on the table to the left of the landing point. Wear your tag and touch the green bag.'],
      rating: [5],
    },
    {
      subject: 'Heels sink into the floor',
      tags: ['fit'],
      body: 'With the Juniper heels on, I am ankle deep in the ground.',
      thread: [
        'Add the shoe base from the folder, or raise your hover height by about 0.08.',
        'The shoe base did it.',
        'Lovely. Enjoy them!',
      ],
      rating: [4, 'Quick fix. A note in the folder would have saved me asking.'],
    },
    {
      subject: 'Update for the Willow skirt',
      body: 'I heard that it was updated for the new body. Do I need to buy it again?',
      thread: ['No, updates are free. The redelivery terminal gives you the latest version.'],
    },
    {
      subject: 'No recibí mi compra',
      tags: ['redelivery'],
      body: 'Pagué el vestido Clover pero el visor se cerró y no lo recibí.',
      thread: ['¡Hola! Te lo acabo de reenviar. Lo encontrarás en tu carpeta de Objetos.'],
      rating: [5, '¡Muchas gracias!'],
    },
    {
      subject: 'May I use your clothes in a machinima?',
      body: 'It is a non-commercial short film. I would credit the store.',
      priority: 'low',
      thread: ['Please do, and send us the link when it is out.'],
    },
    {
      subject: 'Hat will not resize',
      body: 'The resize menu never appears.',
      thread: [
        'Hold the click for two seconds. It ignores short touches so that it does not open by accident.',
      ],
      rating: [3, 'Works, but that is not obvious.'],
    },
    {
      subject: 'Charged the full price in the weekend sale',
      tags: ['refund', 'vendor'],
      body: 'The sign said L$60, and I paid L$249.',
      priority: 'high',
      thread: ['Our mistake: one vendor was not switched over. I have refunded L$189.'],
      rating: [5],
    },
    {
      subject: 'Landmark leads to an empty field',
      body: 'Have you moved?',
      priority: 'low',
      thread: ['We have! I have sent you the new landmark.'],
    },
  ],
  closed: [
    {
      subject: 'Scarf is invisible',
      tags: ['hud'],
      body: 'It says it is worn, but I cannot see it.',
      thread: [
        'The HUD has a show and hide button at the bottom right. Could you try that?',
        'Found it. I feel silly now.',
      ],
      rating: [5],
    },
    {
      subject: 'Refund for a demo I did not try',
      tags: ['refund'],
      body: 'The dress does not fit my body and I want my money back.',
      thread: [
        'I am sorry it does not fit. We cannot refund copyable items, but I have given you its price in store credit.',
      ],
      rating: [2, 'I would rather have had the L$.'],
    },
    {
      subject: 'Transfer purchases to my new account',
      body: 'I am starting over. Can my purchases follow me?',
      thread: [
        'We cannot move purchases between accounts, but here is a 25% welcome-back credit for the new one.',
      ],
      rating: [4],
    },
    {
      subject: 'Glasses flicker against my hair',
      body: 'The lenses make parts of my fringe vanish.',
      thread: ['That is two transparent layers competing. The "no lens" option in the HUD avoids it.'],
      rating: [4],
    },
    {
      subject: 'Lucky chair gave me nothing',
      body: 'My letter came up, I sat, and nothing happened.',
      priority: 'low',
      thread: ['It had run out of prizes. Yours is on its way.'],
      rating: [5, 'So kind.'],
    },
    {
      subject: 'Banned from the store by mistake?',
      body: 'The security orb sent me home while I was trying on demos.',
      priority: 'high',
      thread: ['I am so sorry. It was set to the wrong height and caught the fitting rooms. That is fixed.'],
      rating: [4],
    },
    {
      subject: 'Pajamas missing the slippers',
      body: 'The ad shows slippers, but my folder has none.',
      thread: ['They are sold separately, and the ad should say so. Have a pair on us.'],
      rating: [5],
    },
    {
      subject: 'Comprei o tamanho errado',
      body: 'Comprei a jaqueta para outro corpo. Podem trocar?',
      thread: ['Claro! Acabei de enviar a versão certa.'],
      rating: [5],
    },
    {
      subject: 'How do I leave the mailing list?',
      body: 'I get every notice twice.',
      priority: 'low',
      thread: ['You were in both the group and the list. I have taken you off the list.'],
    },
    {
      subject: 'Tint picker resets when I log in',
      tags: ['hud'],
      body: 'My custom colour goes back to white every day.',
      thread: ['Press Save in the HUD after tinting, and it will stay.'],
      rating: [4],
    },
    {
      subject: 'Custom colour for a roleplay guild',
      body: 'Could the Heron coat be made in our crimson, for twelve members?',
      thread: [
        'We take no custom orders at present, but the tintable white comes very close. Try 140, 20, 35.',
      ],
      rating: [3],
    },
    {
      subject: 'Duplicate purchase of the Clover dress',
      tags: ['refund'],
      body: 'I forgot that I already own it.',
      thread: ['It happens to all of us. Refunded.'],
      rating: [5],
    },
    {
      subject: 'Stockings show over my shoes',
      tags: ['fit'],
      body: 'The toes poke out of closed pumps.',
      thread: ['Use the layer whose name ends in "no toes".'],
    },
    {
      subject: 'Store is very laggy tonight',
      body: 'I can barely walk.',
      thread: ['Thanks for the warning. We restarted the region and it is back to normal.'],
      rating: [4],
    },
    {
      subject: 'Photo contest entry did not upload',
      body: 'The board refused my texture.',
      thread: ['It needs full permissions. I have added your entry by hand.'],
      rating: [5],
    },
    {
      subject: 'Belt rotates when I dance',
      body: 'It swings out behind me in some animations.',
      thread: ['Attach it to the pelvis rather than the spine.', 'Still a little, but much better.'],
      rating: [3, 'Better, not perfect.'],
    },
    {
      subject: 'Never mind, found it',
      body: 'I could not find my purchase, but it was in Objects all along.',
      priority: 'low',
    },
    {
      subject: 'Store credit after a name change',
      tags: ['credit'],
      body: 'I changed my name. Is my credit gone?',
      thread: ['It is all there. Credit follows your avatar, whatever it is called.'],
      rating: [5],
    },
  ],
  archived: [
    {
      subject: 'Summer hunt hint is wrong',
      body: 'The hint says "under the stairs", and there are no stairs.',
      thread: ['We remodelled and forgot the hint. Look behind the mirror.'],
      rating: [4],
    },
    {
      subject: 'Old sculpted boots no longer sold?',
      body: 'I had a pair ten years ago and miss them.',
      thread: ['They are retired, but I found a copy for you.'],
      rating: [5, 'You made my week.'],
    },
    {
      subject: 'Anniversary sale dates',
      body: 'When does it start?',
      priority: 'low',
      thread: ['On Friday at noon, Second Life Time.'],
    },
    {
      subject: 'Subscriber gift arrived empty',
      body: 'The box had only a landmark in it.',
      thread: ['We sent it before it was packed. The real one has just gone out.'],
    },
  ],
  trash: [
    {
      subject: 'CHEAP LAND, BEST PRICES',
      body: 'Rent a parcel today! Message me for a deal!',
      priority: 'low',
    },
    { subject: 'test', body: 'Just seeing what this kiosk does.', priority: 'low' },
  ],
};
